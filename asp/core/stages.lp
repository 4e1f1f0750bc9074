% The order in which the tasks that one task leads to are run: then(Stage, Task, Context).
% Stages run in the order of this file. A stage may have a rank, as in next(2); without one its rank is 1.
% Tasks of one stage and rank run in a fixed order that no rule may rely on.

% The task's own work.
%! stage preliminaries: Whatever the rest of the task depends on, such as the choices that a keyword's cost
%!   needs.
%! stage next: The task's own steps, by rank.

% The steps of casting a spell (CR 601.2) or activating an ability (CR 602.2).
%! stage value_of_x: X is announced (CR 601.2b).
%! stage modes_and_targets: Modes, targets and divisions are announced (CR 601.2b, 601.2c, 601.2d).
%! stage proposal_check: The proposed spell is checked for legality (CR 601.2e).
%! stage total_cost: The cost is worked out and paid (CR 601.2f, 601.2g, 601.2h).
%! stage completion: The spell becomes cast (CR 601.2i), or the ability activated (CR 602.2b).

% What an effect says about a permanent that it is about to put onto the battlefield.
%! stage entering_changes: What it "is" or "has" (CR 611.2e).
%! stage entering_counters: The counters that it enters with (CR 122.6).
%! stage entering_attached: What it enters attached to (CR 303.4i).

% The events that the task proposed, and what comes of them.
%! stage events: They are offered to replacement effects, and performed (CR 614.1).
%! stage prepaid_sources: The mana abilities that a payment has counted on are carried out.
%! stage bookkeeping: Timestamps, library order and other records are brought up to date.
%! stage substitutes: Instructions that took the place of an event are carried out.
%! stage follow_ups: The rest of an event is done, such as a replacement's rider or joining an attack.
%! stage before_triggers: What must stand before anything triggers, such as a band or the city's blessing.
%! stage triggers: Abilities trigger on what happened (CR 603.2).
%! stage state_triggers: Abilities trigger on how things now stand (CR 603.8).
%! stage intervening_ifs: The conditions of abilities that have just triggered are checked (CR 603.4).
%! stage consequences: What those events set off without a trigger, such as a return from exile (CR 610.3).

% What waits until those events are over.
%! stage afterwards: The task's own later steps, by rank.
%! stage turn_based_actions: What happens by itself as a step begins (CR 703.1).
%! stage instructions: The text of a resolving spell or ability, by line (CR 608.2c).
%! stage finally: The task's last step, however many came before it.
%! stage tidying: Facts that are no longer needed are dropped.
%! stage priority: A player is about to get priority (CR 117.3).
