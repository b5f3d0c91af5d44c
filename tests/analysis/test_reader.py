"""The page as a file, and in a real browser."""

import json
import os
import shutil

import attrs
import pytest
from lxml import html

import aegean
from aegean import analysis
from aegean.tokens import StatusSpan
from tests.analysis.texts import document, john, tablets

ODYSSEY = """ἄνδρα μοι ἔννεπε, Μοῦσα, πολύτροπον, ὃς μάλα πολλὰ
πλάγχθη, ἐπεὶ Τροίης ἱερὸν πτολίεθρον ἔπερσεν·
πολλῶν δ’ ἀνθρώπων ἴδεν ἄστεα καὶ νόον ἔγνω."""
MARKUP = '</script><img src=x onerror="document.title=1"><!--'


def parsed(corpus):
    page = html.fromstring(analysis.reader_page(corpus).html)
    return page, json.loads(page.get_element_by_id("data").text)


def test_the_text_is_plain_html_and_the_page_needs_no_other_file():
    page, _ = parsed(john())
    assert [(row.get("data-ref"), row.text_content()) for row in page.iterfind(".//main//p")] == [
        ("1.1", "Ἐν ἀρχῇ ἦν ὁ λόγος."),
        ("1.14", "καὶ ὁ λόγος, σὰρξ ἐγένετο"),
    ]
    assert not page.xpath("//*[@src or @href]")


def test_with_no_dictionary_or_parser_the_page_says_why():
    (note,) = analysis.reader_page(john()).notes
    assert note.startswith("No glosses: ")
    assert "AEGEAN_MIRROR" in note
    page, data = parsed(tablets())
    assert "no installed backend annotates Linear A" in page.find(".//aside").text_content()
    assert "head" not in data


def test_status_and_guesses_are_marked():
    page, _ = parsed(document("ἔδοξεν [τῇ] βουλῇ καὶ τῷ δήμ̣ῳ ζγαρβλικόντων"))
    marked = {span.text: span.get("class") for span in page.xpath(".//main//span[@class!='aside']")}
    assert marked == {"τῇ": "restored", "δήμ̣ῳ": "unclear", "ζγαρβλικόντων": "guess"}


def test_damage_that_the_text_does_not_show_is_marked_letter_by_letter_and_speakers_are_named():
    text = john()
    spans = (StatusSpan(1, 3, aegean.ReadingStatus.RESTORED),)
    damaged = attrs.evolve(
        text.tokens[1], status=spans[0].status, spans=spans, misc=(("speaker", "Α"),)
    )
    page, _ = parsed(attrs.evolve(text, tokens=(text.tokens[0], damaged, *text.tokens[2:])))
    assert page.xpath("//main//*[@class='restored']/text()") == ["ρχ"]
    assert page.find(".//h3").text == "Α"
    assert page.find(".//h3").getnext().text_content() == "ἀρχῇ ἦν ὁ λόγος."


def test_verse_is_scanned_and_prose_is_not():
    _, data = parsed(document(ODYSSEY))
    assert data["verses"][0][1] == "—⏑⏑|—⏑⏑|—⏑⏑|—⏑⏑|—⏑⏑|—×"
    assert "Hexameter" in data["captions"][data["verses"][0][0]]
    assert not any(parsed(john())[1]["verses"])


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the package playwright")
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("needs chromium on PATH, or its path in CHROMIUM")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page of a text, which must then raise no error and ask for no other file."""
    trouble = []

    def open_page(corpus, **device):
        path = tmp_path / "page.html"
        path.write_text(analysis.reader_page(corpus).html, "utf-8")
        page = browser.new_page(**device)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda asked: asked.url == path.as_uri() or trouble.append(asked.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not trouble


def selected(page):
    return page.inner_text("main .selected")


def test_a_click_shows_the_parse_the_tree_and_the_other_occurrences(visit):
    page = visit(john())
    page.click("main >> text=ἐγένετο")
    assert page.inner_text("#word h2") == "γίγνομαι"
    assert "verb, aorist middle indicative 3rd person singular" in page.inner_text("#word")
    page.click("#tree >> text=σὰρξ")
    assert "complement, depends on ἐγένετο" in page.inner_text("#word")
    assert page.locator("#tree svg path").count() == 6
    page.click("main >> text=ὁ")
    page.click("#occurrences a >> nth=1")
    assert "1.14" in page.inner_text("#word")
    page.go_back()
    page.wait_for_selector("#word >> text=1.1 ·")


def test_the_keyboard_alone_is_enough(visit):
    page = visit(john())
    steps = [
        ("ArrowRight", "Ἐν"),
        ("ArrowLeft", "Ἐν"),
        ("ArrowDown", "καὶ"),
        ("ArrowLeft", "λόγος"),
        ("ArrowLeft", "ὁ"),
        ("n", "ὁ"),
        ("ArrowUp", "ἀρχῇ"),
    ]
    for key, word in steps:
        page.keyboard.press(key)
        assert selected(page) == page.inner_text(":focus") == word
    for asked, word in [("1.14", "καὶ"), ("ειμι", "ἦν"), ("σαρξ", "σὰρξ")]:
        page.keyboard.press("/")
        page.keyboard.type(f"{asked}\n")
        assert selected(page) == word
    page.keyboard.press("Escape")
    assert not page.is_visible("#entry")


def test_on_a_phone_the_word_stays_in_view_above_its_entry(visit):
    screen = {"width": 360, "height": 640}
    page = visit(
        document("\n".join([ODYSSEY] * 8)), viewport=screen, has_touch=True, is_mobile=True
    )
    page.tap("main p:nth-child(10) >> text=Μοῦσα")
    word, sheet = (page.locator(each).bounding_box() for each in ("main .selected", "aside"))
    assert 0 < word["y"] < sheet["y"] - word["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
    assert page.locator("#scansion .syllable").count() == 17
    page.tap("#forward")
    assert selected(page) == "πολύτροπον"


def test_markup_in_any_field_stays_text(visit):
    text = john()
    fields = dict.fromkeys(["text", "lemma", "ref", "relation", "upos"], MARKUP)
    tokens = (attrs.evolve(text.tokens[0], **fields), *text.tokens[1:])
    meta, source = aegean.Metadata(MARKUP, MARKUP, site=MARKUP), aegean.Provenance(MARKUP)
    text = attrs.evolve(text, id=MARKUP, tokens=tokens, meta=meta, provenance=source)
    page = visit([text, john()])
    page.click("main span")
    assert selected(page) == page.inner_text("#word h2") == page.title() == MARKUP
    assert page.locator("img").count() == 0


def test_a_whole_book_with_glosses(visit, mirror):
    page = visit(aegean.load("tlg0012.tlg001:1"))
    page.fill("#find input", "1.477")
    page.keyboard.press("Enter")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    assert selected(page) == "ῥοδοδάκτυλος"
    assert "rosy" in page.inner_text("#word .gloss")
    assert "Hexameter" in page.inner_text("#scansion")
    assert "Perseus" in page.inner_text("footer")
