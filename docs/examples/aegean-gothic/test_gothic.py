from aegean.testing import PluginChecks


class TestGothic(PluginChecks):
    plugin = "gothic"
    samples = {"gothic": "qimai þiudinassus þeins. wairþai wilja þeins."}
