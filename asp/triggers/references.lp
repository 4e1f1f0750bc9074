% What the words of a triggered ability refer to, besides the parts of its event (language/patterns.lp).

%! keeps(Trigger, Name): The new instance keeps this variable from the effect that made it,
%!   whatever its event says.

% CR 107.3m: a permanent's own enters trigger uses the X of the spell that it was.
% CR 107.3e: so does one on casting.
assign(New, x, X) :-
    instance(New, _, on(Object), _), sees(New, happened((enters; cast), Object, _, _, _)),
    paid(Object, x(X)).

% CR 107.3e: one on cycling uses the X of the cycling ability.
assign(New, x, X) :-
    instance(New, _, on(Card), _), sees(New, happened(cycled, Card, _, _, _)), follows(Ability, Old, Card),
    bound(Ability, self, Old), stack_ability(Ability, activated), bound(Ability, x, X).
% CR 702.37f: one on being turned face up uses the X of the morph cost, if that is how it was turned up.
add(paid(Object, unmasked(X))) :- do(unmask(_), Context), bound(Context, self, Object), bound(Context, x, X).
del(paid(Object, unmasked(X))) :-
    turning_down(Things, _), acted(Things, Object), paid(Object, unmasked(X)).
assign(New, x, X) :-
    instance(New, _, on(Object), _), sees(New, happened(turned_face_up, Object, _, _, _)),
    paid(Object, unmasked(X)).

% CR 400.7e: the ability can find what its object became.
add(follows(New, Object, Next)) :-
    sees(New, happened(_, Object, _, _, _)), instance(New, _, _, _), departs(Object, Next, _).
% CR 400.7f: an Aura's ability can find the Aura, if it left together with its host or goes to
% the graveyard afterwards.
add(follows(New, Source, Next)) :-
    instance(New, _, on(Source), _), sees(New, happened(_, Host, _, _, _)), attached(Source, Host),
    departs(Source, Next, _).
add(follows(Trigger, Aura, Next)) :-
    moving(Aura, graveyard, _), departs(Aura, Next, _), waiting(Trigger), bound(Trigger, self, Aura),
    bound(Trigger, object, Host), attached(Aura, Host), not zone(Host, _).

% CR 508.5: "defending player" goes by the attacker that the ability is about.
about_attacker(New, Object) :-
    instance(New, _, _, _), sees(New, happened(_, Object, _, _, _)), attacking(Object, _).
assign(New, defender, Player) :-
    about_attacker(New, Object), attacking(Object, Defender), defending_player_for(Player, Defender).
% If it is about none, that goes by its source.
assign(New, defender, Player) :-
    instance(New, _, on(Source), _), not about_attacker(New, _), attacking(Source, Defender),
    defending_player_for(Player, Defender).

% The start of a step says nothing new about the player or amount that a delayed ability was made with.
keeps(New, Name) :-
    instance(New, _, Effect, _), sees(New, happened(begins(_), _, _, _, _)), Name = (player; amount),
    bound(Effect, Name, _).
