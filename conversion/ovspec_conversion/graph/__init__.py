"""Builds, matches and rewrites OpenVINO graphs."""
