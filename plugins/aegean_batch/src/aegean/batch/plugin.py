from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [Offer("*.folder_job", "aegean.batch.command:folder_job", "What --out-dir runs")]
