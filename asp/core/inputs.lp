% The facts that rules read and never derive. docs/state.md describes those of a position.

% Players and the turn.
#defined variant/1. #defined player/1. #defined team/2. #defined life/2. #defined result/2. #defined pool/4.
#defined turn/1. #defined active/1. #defined step/1. #defined phases/1. #defined awaiting/1. #defined passes/1.
#defined earlier/3. #defined lands_played/2. #defined drew_from_empty/1. #defined extra_turn/2. #defined last_regular/1.
#defined stirred/0. #defined over/0. #defined unreduced/0.

% Objects.
#defined zone/2. #defined owner/2. #defined stamp/2. #defined card/2. #defined token/1. #defined mould/2.
#defined entered_under/2. #defined tapped/1. #defined damage/2. #defined counters/3. #defined attached/2.
#defined commander/1. #defined label/2. #defined sick/1. #defined uncounted/1. #defined chosen/3. #defined held/2.
#defined depth/2. #defined copies/2. #defined unseen/1. #defined last/2. #defined paid/2. #defined frozen/1.
#defined touched/1. #defined emblem/1. #defined jailed/3. #defined counter_stamp/3. #defined uses/3. #defined turned/2.
#defined entering/1. #defined arrives_from/2.

% Card data.
#defined layout/2. #defined printed/2. #defined identity/2. #defined recalls/2. #defined known_value/2.

% Spells, abilities and effects under way.
#defined bound/3. #defined follows/3. #defined program/2. #defined stacked/2. #defined stack_ability/2.
#defined waiting/1. #defined origin/2. #defined aimed/3. #defined share/4. #defined charged/3.
#defined lasting/2. #defined alters/3. #defined installed/2. #defined ripe/1. #defined wish/1. #defined learned/3.
#defined proposed/3. #defined replaced/3. #defined inherits/2. #defined occurred/2. #defined imagining/1.

% What is remembered.
#defined history/2. #defined deed/3. #defined link/3. #defined observed/1. #defined tally/2.

% Combat.
#defined attacking/2. #defined blocking/2. #defined blocked/1. #defined fights_for/2. #defined combat_joined/0.
#defined attacked/2. #defined struck_first/1. #defined assigned/3. #defined quota/1.

% The board, what the layers keep while they build it, and the other views.
#defined has/2. #defined ability/3. #defined subject_to/3. #defined watching/1. #defined intercepting/1.
#defined applied/2. #defined locked/2. #defined begun/4. #defined granted_at/3.
#defined could/2. #defined twin/2. #defined do/2.

% Words of the ability language that rules pass along as values without naming them.
data(w; u; b; r; g; c; basic; legendary; snow; world; kindred; artifact; enchantment; sorcery; spell; land).
data(hand; library; graveyard; exile; command; upkeep; main1; main2; end; activated; triggered).
data(object; player; other; amount; chooser; caster; result; each; normal; nothing; free; forever; pregame).
