"""`python -m mtglogic`."""

from mtglogic.cli import main

if __name__ == "__main__":
    main()
