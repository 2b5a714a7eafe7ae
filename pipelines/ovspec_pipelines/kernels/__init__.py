"""Our kernel: a C++ OpenVINO extension, and the pass that puts it in a graph."""
