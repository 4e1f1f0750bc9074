# Cases whose expectation we hold to be wrong, as `id: reason`. Each reason cites the Comprehensive Rules.
xmage/TokenLimitTest.testOnePlayerHitsLimit: It expects a cap of 500 tokens, and the rules set none (CR 111.1).
