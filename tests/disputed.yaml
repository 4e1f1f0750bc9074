# Cases whose expectation we hold to be wrong, as `id: reason`. Each reason cites the Comprehensive Rules.
xmage/TokenLimitTest.testOnePlayerHitsLimit: It expects a cap of 500 tokens, and the rules set none (CR 111.1).
xmage/MorphTest.testRuleModifyingEffectsFromManifestedCardWontBeAppliedAbilities: It targets a face-down spell by a name, which that spell does not have (CR 708.2).
xmage/ObNixilisCaptiveKingpinTest.damage2Opp1Point1Opp2Points: One opponent loses exactly 1 life, which is the trigger event (CR 603.2, 603.2c). That another loses 2 at the same time does not undo it. Model-labelled; no ruling covers it.
xmage/LayerTests.testMycosynthLatticeAndMarchOfTheMachinesAndHumility: March of the Machines has the later timestamp and goes on applying in layer 7b, so the animated permanents are as large as their mana values (CR 613.6, 613.7).
xmage/CastSplitCardsWithSpliceTest.test_ThaliaGuardianOfThraben_CostModification_FusedWithSplice: Its `with` names only fuse, yet it expects a splice, which is an optional additional cost (CR 702.47a).
xmage/StarfieldOfNyxTest.testStarfieldOfNyxLayers: Humility's effect has begun in layer 6, so it still applies in layer 7b, with a later timestamp than Starfield of Nyx's. Every creature is 1/1 (CR 613.6, 613.7).
xmage/OmenCardsTest.testGraveyardCast: Shuffling the Omen in (CR 720.3d) and exiling it both replace its move to the graveyard, so its controller may choose either (CR 616.1). It expects only the first. Model-labelled.
xmage/ManaOptionsTest.testDuplicatedHave: >-
  It pays {W}{W} with Chromatic Sphere. That ability draws a card, so it is no mana ability and cannot be activated
  during a payment (CR 605.1a, 605.3a).
xmage/OathOfKayaTest.test_AttackingTwoPlaneswalkers: Each attacked planeswalker is an occurrence of its own, so the ability triggers twice (CR 603.2c, ruling 1cebb9b9a160).
xmage/CantDrawTest.testCardsNotDrawnFromLibraryEffect: A player who can't draw more cannot accept Sylvan Library's offer, so no life is paid (CR 121.2b, 121.3).
xmage/ApproachOfTheSecondSunTest.testWinGameTest: The game ends while the second spell resolves, so that card never reaches the graveyard (CR 104.1, 608.2n).
xmage/ApproachOfTheSecondSunTest.testFirstCountered: The game ends while the second spell resolves, so that card never reaches the graveyard (CR 104.1, 608.2n).
xmage/SearchShuffleTest.testEvent: The player who shuffles controls Cosi's Trickster, which watches only opponents (CR 109.5, 603.2).
xmage/TokenLimitTest.testOnePlayerHitsLimitWithOtherPlayer: It expects a cap of 500 tokens, and the rules set none (CR 111.1).
xmage/AcademyManufactorTest.testTokenLimit: It expects a cap of 500 tokens, and the rules set none (CR 111.1).
