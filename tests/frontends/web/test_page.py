"""The page, in Chromium."""

import shutil

import pytest

from mtglogic import Game

api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = api.expect
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    with api.sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as launched:
        yield launched


@pytest.fixture
def page(browser, address):
    """The page, which must raise no error and ask nothing of any other server."""
    faults = []
    with browser.new_context() as context:
        opened = context.new_page()
        opened.on("pageerror", faults.append)
        opened.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(address) or faults.append(sent.url))
        opened.goto(address)
        yield opened
    assert faults == []


def add(page, player, text, zone="battlefield"):
    section = page.get_by_role("region", name=player, exact=True)
    before = section.get_by_role("group").count()
    section.get_by_label("Zone").select_option(zone)
    section.get_by_label(f"Card for {player}").fill(text)
    section.get_by_label(f"Card for {player}").press("Enter")
    expect(section.get_by_role("group")).to_have_count(before + 1)


def test_a_judge_builds_a_board_asks_and_saves(page):
    answer = page.locator("#answer")
    add(page, "Me", "mountain")
    add(page, "Me", "Llanowar Elves")
    add(page, "Me", "Shock", "hand")
    add(page, "Opponent", "Grizzly Bears")
    page.get_by_role("group", name="Llanowar Elves").get_by_label("Summoning sick").check()
    expect(answer.locator(".refused")).to_contain_text("CR 302.6")
    page.get_by_role("group", name="Mountain").get_by_label("Tapped").check()
    expect(answer.locator(".refused")).to_contain_text("cast Shock")
    page.get_by_role("button", name="Undo").click()

    bears = page.get_by_role("group", name="Grizzly Bears")
    bears.get_by_role("button", name="Counters").click()
    bears.get_by_label("Counters", exact=True).fill("1")
    page.get_by_role("button", name="Do this: Me: cast Shock").click()
    page.get_by_label("Outcomes").check()
    expect(answer.get_by_role("heading").first).to_have_text("4 outcomes")
    expect(answer.locator(".branch > summary")).to_have_count(4)
    expect(answer).to_contain_text("In every outcome")
    expect(answer.get_by_role("listitem").filter(has_text="Mountain: tapped")).to_have_count(0)
    page.get_by_label("Could produce").check()
    expect(answer.get_by_role("listitem").filter(has_text="Mountain").locator(".mana")).to_have_text("R")

    with page.expect_download() as saved:
        page.get_by_role("button", name="Save").click()
    scenario = Game.from_file(saved.value.path()).to_dict()
    assert scenario["players"]["Opponent"] == {"battlefield": [{"card": "Grizzly Bears", "counters": {"+1/+1": 1}}]}
    assert scenario["script"] == [{"cast": "Shock", "by": "Me"}]
    page.get_by_role("button", name="New").click()
    page.locator("#file").set_input_files(saved.value.path())
    expect(bears).to_contain_text("1 × +1/+1")


def test_the_keyboard_alone_is_enough(page):
    def tab_to(control, key="Tab"):
        for _ in range(60):
            if control.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {control}")

    tab_to(page.get_by_label("Card for Me"))
    page.keyboard.type("2 llanowar elv")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_have_text("Llanowar Elves")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_label("How many")).to_have_value("2")
    tab_to(page.get_by_label("Summoning sick"), "Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator(".refused")).to_contain_text("CR 302.6")
    tab_to(page.get_by_label("Legal actions"))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#answer h2").first).to_have_text("1 outcome")


def test_a_misspelt_card_is_not_added_and_markup_stays_text(page):
    page.get_by_label("Card for Me").fill("Grizly Bears<b>")
    page.keyboard.press("Enter")
    expect(page.locator(".problem").first).to_contain_text("'Grizly Bears<b>'; did you mean 'Grizzly Bears'")
    expect(page.get_by_role("group")).to_have_count(0)


def test_combat_is_scripted_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    add(page, "Me", "Hill Giant")
    add(page, "Opponent", "Grizzly Bears")
    add(page, "Opponent", "Gray Ogre")
    add(page, "Opponent", "2 Food", "token")
    form = page.locator("#add-step")
    for player, verb, card in [
        ("Me", "attack", "Hill Giant"),
        ("Opponent", "block", "Grizzly Bears"),
        ("Opponent", "block", "Gray Ogre"),
    ]:
        for name, value in {"by": player, "verb": verb, "card": card}.items():
            form.locator(f"[name={name}]").select_option(value)
        form.get_by_role("button").click()
    page.get_by_label("Outcomes").check()
    expect(page.locator("#answer h2").first).to_have_text("4 outcomes")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_example_loads_with_its_custom_card_and_its_expectations_hold(page):
    page.get_by_label("Example").select_option("custom-card")
    expect(page.get_by_role("group", name="Orchard Keeper")).to_be_visible()
    page.get_by_label("Expectations").check()
    expect(page.locator("#answer h2").first).to_have_text("The expectations hold")
