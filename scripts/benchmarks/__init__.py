"""One module for each benchmark, with a ``run(report)``. See docs/performance.md."""
