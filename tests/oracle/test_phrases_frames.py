"""The phrases of Rooms, Cases, craft, preparation cards, cleave, converting and harnessing."""

import pytest

SOLVED = "exists(and(self,solved))"

PARTS = [
    ("Enchantment — Room", "When you unlock this door, scry 9.", "event(unlocked,self,you,this_door)"),
    ("Enchantment — Room", "{9}: This Room deals 9 damage to you.", "damage(self,you,9)"),
    ("Creature", "Whenever an opponent fully unlocks a Room, scry 9.", "event(fully_unlocked,subtype("),
    ("Sorcery", "Unlock a locked door of target Room.", "unlock(you,target(1))"),
    ("Sorcery", "Lock or unlock a door of a Room you control.", "option(1,lock(you,"),
    ("Sorcery", "Draw a card for each unlocked door among Rooms you control.", "draw(you,count(unlocked_doors("),
    ("Sorcery", "If there are nine or more unlocked doors among Rooms, scry 9.", "compare(count(unlocked_doors("),
    ("Land", "{T}: Add {G}. Spend this mana only to unlock doors.", "only(special_action(unlock))"),
    ("Creature", "Unlock costs you pay cost {9} less.", "unlock_discount(9)"),
    ("Enchantment — Case", "To solve — You control a Wall.", "none(and(self,solved))),solve(self))"),
    ("Enchantment — Case", "Solved — {9}: Scry 9.", f"only_if({SOLVED})"),
    ("Enchantment — Case", "Solved — Walls get +9/+9.", f"continuous(battlefield,provided({SOLVED},"),
    ("Enchantment — Case", "Solved — Whenever you scry, draw a card.", f"event(scried,any,provided({SOLVED},you),"),
    ("Creature", "Whenever you solve a Case, scry 9.", "event(solved,subtype("),
    ("Artifact", "{9}: Harness Example.", "harness(self)"),
    ("Artifact", "∞ — {9}: Scry 9.", "provided(exists(and(self,harnessed)),self),gain(activated("),
    ("Creature", "Example enters prepared.", "as(prepare(var(object)))"),
    ("Sorcery", "Target Wall becomes unprepared.", "unprepare(target(1))"),
    ("Artifact", "Craft with nine Walls {9}", "choose(11,you,9,9,except(and(or(and(in(battlefield),"),
    ("Artifact", "Craft with two or more land cards {9}", "choose(11,you,2,unlimited,except(and(in(graveyard),"),
    ("Artifact", "Craft with a Wall, an Ox, and a Goat {9}", "move(or(var(11),or(var(12),var(13))),exile)"),
    (
        "Artifact",
        "{9}: You gain life equal to the total power of the exiled cards used to craft it.",
        "craft_materials",
    ),
    ("Sorcery", "Destroy all double-faced Walls.", "double_faced"),
    ("Creature", "{9}: Convert Example.", "transform(self)"),
    (
        "Sorcery",
        "Cleave {9}\nScry 9. [You lose 9 life.]",
        "spell(if_cleaved(scry(you,9),seq(scry(you,9),lose_life(you,9))))",
    ),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)


def test_playing_an_exiled_card_is_not_taken_for_playing_a_land(refusal):
    assert refusal("Creature", "{9}: Exile target Wall.\nWhenever you play a card exiled with Example, scry 9.")
