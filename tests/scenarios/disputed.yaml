# Cases whose expectation we hold to be wrong, as `id: reason`. Each reason cites the Comprehensive Rules.
