"""`python -m client` is the `cosmic` command."""

import sys

from client.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
