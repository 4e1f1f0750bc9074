"""Phrases that pick out players, and what can be dealt damage."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import rules

rules(
    "player",
    {
        "you": "you",
        "target player": 'Targeted(@, @@, "player", Range(1, 1), players)',
        "target opponent": 'Targeted(@, @@, "player", Range(1, 1), opponents(you))',
        "up to one target player": 'Targeted(@, @@, "player", Range(0, 1), players)',
        "up to one target opponent": 'Targeted(@, @@, "player", Range(0, 1), opponents(you))',
        "target <kind_of_player> who <player_test>": 'Targeted(@, @@, "player", Range(1, 1), and($1, $2))',
        "that attacking player": 'Ref(@, "player", "player")',
        "(that|the) (player|opponent)": 'Ref(@, "player", "player")',
        "(they|them)": 'Ref(@, "player", "")',
        "[the] defending player": 'Said(@, @@, "player", any, defending_player)',
        "enchanted (player|opponent)": 'Said(@, @@, "player", any, host)',
        "the active player": 'Said(@, @@, "player", any, active_player)',
        "the chosen (player|opponent)": 'Said(@, @@, "player", any, choice(chosen_player))',
        "that (player|opponent) or that (planeswalker|permanent|creature)'s controller": 'Said(@, @@, "player", any, controller(Ref(@, "any", "either")))',
        "that (permanent|creature|planeswalker)'s controller or that player": 'Said(@, @@, "player", any, controller(Ref(@, "any", "either")))',
        "<possessor> controller": 'Said(@, @@, "player", any, controller($1))',
        "<possessor> owner": 'Said(@, @@, "player", any, owner($1))',
    },
)
rules("possessor", {"its": 'Ref(@, "object", "")', "<single>'s": "$1", "(his|her)": "self"})
rules(
    "players",
    {
        "each player": 'Each(@, @@, "players", players)',
        "each opponent": 'Each(@, @@, "players", opponents(you))',
        "each other player": 'Each(@, @@, "players", except(players, Ref(@, "first player", "")))',
        "each other opponent": 'Each(@, @@, "players", except(opponents(you), Ref(@, "player", "player")))',
        "each of your opponents": 'Each(@, @@, "players", opponents(you))',
        "each <kind_of_player> who <player_test>": 'Each(@, @@, "players", and($1, $2))',
        "each <kind_of_player> <self> attacked this turn": 'Each(@, @@, "players", and($1, others(this_turn(event(attacks, self, any, any)))))',
        "<range> target players [each]": 'Targeted(@, @@, "player", UpToOne($1, 0), players)',
        "<range> target opponents [each]": 'Targeted(@, @@, "player", UpToOne($1, 0), opponents(you))',
    },
)
rules("anyone", {"<player>": "$1", "<players>": "$1"})
rules("whose", {"your": "you", "their": 'Ref(@, "player", "")', "<player>'s": "$1"})
rules(
    "damageable",
    {
        "player or planeswalker": "or(players, and(in(battlefield), type(planeswalker)))",
        "opponent or planeswalker": "or(opponents(you), and(in(battlefield), type(planeswalker)))",
        "creature or player": "or(and(in(battlefield), type(creature)), players)",
        "creature or opponent": "or(and(in(battlefield), type(creature)), opponents(you))",
        "permanent or player": "or(in(battlefield), players)",
        "player or battle": "or(players, and(in(battlefield), type(battle)))",
        "opponent or battle": "or(opponents(you), and(in(battlefield), type(battle)))",
        "player or permanent": "or(in(battlefield), players)",
        "player , planeswalker , or battle": "or(players, and(in(battlefield), or(type(planeswalker), type(battle))))",
    },
)
rules(
    "one_recipient",
    {
        "<determined>": "$1",
        "<anyone>": "$1",
        "any target": 'Targeted(@, @@, "any", Range(1, 1), any_target)',
        "(any other|another) target": 'Targeted(@, @@, "any", Range(1, 1), OtherThan(@, any_target))',
        "each of <range> targets": 'Targeted(@, @@, "any", $1, any_target)',
        "each of <range> other targets": 'Targeted(@, @@, "any", $1, OtherThan(@, any_target))',
        "up to one target <damageable>": 'Targeted(@, @@, "any", Range(0, 1), $1)',
        "target <damageable>": 'Targeted(@, @@, "any", Range(1, 1), $1)',
        "that (permanent or player|creature or player|player or planeswalker)": 'Ref(@, "any", "either")',
    },
)
rules(
    "recipient",
    {
        "<one_recipient>": "$1",
        "<one_recipient> and <one_recipient>": "or($1, $2)",
        "<one_recipient> , <one_recipient> , and <one_recipient>": "or($1, or($2, $3))",
    },
)

rules("earlier_group", {f"{verb} this way": f'Ref(@, "{verb}", "all")' for verb in ("revealed", "exiled", "discarded")})
rules("each_of_them", {"<range> target players each": 'Targeted(@, @@, "player", UpToOne($1, 0), players)'})
rules("each_of_them", {"<range> target opponents each": 'Targeted(@, @@, "player", UpToOne($1, 0), opponents(you))'})
rules("kind_of_player", {"player[s]": "players", "opponent[s]": "opponents(you)"})
rules(
    "player_test",
    {
        "control[s] (a|an) <one>": "controller($1)",
        "(doesn't|don't) control (a|an) <one>": "except(players, controller($1))",
        "lost life this turn": "actors(this_turn(event(life_lost, any, any, any)))",
        "gained life this turn": "actors(this_turn(event(life_gained, any, any, any)))",
        "drew <numeral> or more cards this turn": "stat(times_this_turn(event(drawn, any, any, any)), ge, $1)",
        "had <numeral> or more <many> enter the battlefield under their control this turn": "stat(times_this_turn(event(enters, Unzoned($2), any, any)), ge, $1)",
        "attacked [with a creature] this turn": "actors(this_turn(event(attacks, any, any, any)))",
        "cast a spell this turn": "actors(this_turn(event(cast, any, any, any)))",
        "(was|were) dealt combat damage by <self> this turn": "others(this_turn(event(damage(combat), self, any, any)))",
        "discarded a card this way": "actors(this_way(event(discarded, any, any, any)))",
        "didn't discard (a|an) <any_one> this way": "except(players, actors(this_way(event(discarded, Unzoned($1), any, any))))",
        "drew a card this way": "actors(this_way(event(drawn, any, any, any)))",
        "sacrificed (a|an) <one> this way": "actors(this_way(event(sacrificed, Unzoned($1), any, any)))",
        "(was|were) dealt damage this turn": "others(this_turn(event(damage(any), any, any, any)))",
        "(was|were) dealt combat damage this turn": "others(this_turn(event(damage(combat), any, any, any)))",
        "(has|have) no cards in hand": "stat(hand_size, eq, 0)",
        "(has|have) <bound> cards in hand": "Stat(hand_size, $1)",
        "(has|have) <bound> life": "Stat(life, $1)",
        "(has|have) more life than you": "stat(life, gt, sum(life, you))",
        "(has|have) <bound> <counter_kind> counters": "Stat(counters($2), $1)",
        "control[s] more <many> than you": "stat(controlling($1), gt, count(and($1, controlled_by(you))))",
    },
)
