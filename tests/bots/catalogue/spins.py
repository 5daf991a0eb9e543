# timeout: 0.5 s
while True:
    pass
