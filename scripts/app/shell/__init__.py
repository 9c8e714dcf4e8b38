"""The screens that lie over any mode: pause, settings, records and notices."""
