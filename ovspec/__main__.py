import sys

from ovspec.cli import main

if __name__ == "__main__":
    sys.exit(main())
