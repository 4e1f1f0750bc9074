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
    ("Sorcery", "Tap all Walls with activated abilities.", "with_activated_ability"),
    (
        "Creature",
        "Example has all activated abilities of all Walls. "
        "You may activate each of those abilities only once each turn.",
        "gain_activated_once(",
    ),
    ("Creature", "{9}: Convert Example. If you do, scry 9.", "this_way(event(transformed,"),
    ("Creature", "{9}: Exile target Wall.\nWhenever you play a card exiled with Example, scry 9.", "played_from_link"),
    ("Land", 'Walls have "bands with other Walls."', 'gain(keyword(bands_with(subtype(creature,"Wall"))))'),
    ("Land", 'Walls lose all "bands with other" abilities.', "lose(keyword(bands_with_other))"),
    ("Land", "Oil counters can't be removed from Walls.", 'keeps_counters("oil")'),
    ("Sorcery", "If nine or more sources you controlled dealt damage this turn, scry 9.", "damage(any),any,you,any)"),
    ("Sorcery", "If a Wall card was put into a graveyard from anywhere this turn, scry 9.", "moves(anywhere,grave"),
    ("Land", "{9}: Scry 9 if Example or another Wall entered under your control this turn.", "enters,or(self,"),
    ("Sorcery", "Each opponent loses 9 life. If no life is lost this way, scry 9.", "none(this_way(event(life_lost,"),
    ("Instant", "Copy target spell that wasn't cast from its owner's hand.", "non(paid(cast_from(hand)))"),
    ("Sorcery", "Tap each Wall that doesn't have the same name as an Ox.", "except(any,shares(name,"),
    ("Sorcery", "Your maximum hand size is reduced by nine until your next turn.", "hand_limit_by(-9)"),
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
