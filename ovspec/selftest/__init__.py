"""`ovspec devices --check`: a device's results beside the CPU's, with nothing to download."""
