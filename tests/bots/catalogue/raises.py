# crash: ValueError: no way out
raise ValueError("no way out")
