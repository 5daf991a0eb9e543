# crash: only in its working folder
open("/notes.txt", "w")
