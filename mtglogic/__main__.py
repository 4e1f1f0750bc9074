"""`python -m mtglogic`."""

from mtglogic.frontends.cli import main

if __name__ == "__main__":
    main()
