"""The command line: the only layer that knows Click and Rich."""
