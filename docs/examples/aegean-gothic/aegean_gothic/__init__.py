from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_scripts():
    return [Offer("gothic", "aegean_gothic.gothic:GOTHIC", "Gothic, in transliteration")]


@hookimpl
def aegean_backends():
    return [Offer("gothic.glossary", "aegean_gothic.gothic:Glossary", "Lemmas from a list")]


@hookimpl
def aegean_corpora():
    return [Offer("wulfila", "aegean_gothic.gothic:wulfila", "A verse of the Gothic Bible")]


@hookimpl
def aegean_commands():
    return [Offer("gothic annotate", "aegean_gothic.gothic:annotate", "Lemmatize Gothic.")]
