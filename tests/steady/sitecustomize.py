"""Python runs this at start-up in every process that a test starts: conftest.py sets the path."""

import work_clock

work_clock.install()
