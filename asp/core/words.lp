% Words of the ability language that rules pass along as values without naming them.

%! data(Word): The rules handle this word, though none looks for it. A card is supported only if they handle
%!   all its words.

% Colours, types, zones, steps, and the names of variables and defaults.
data(w; u; b; r; g; c; basic; legendary; snow; world; kindred; artifact; enchantment; sorcery; spell; land).
data(hand; library; graveyard; exile; command; upkeep; main1; main2; end; activated; triggered).
data(object; player; other; amount; chooser; caster; result; each; normal; nothing; free; forever; pregame).
