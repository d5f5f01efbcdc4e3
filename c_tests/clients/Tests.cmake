# Real programs that were written for oneMKL. Each test first shows that Invar served the calls.
