# crash: --allow-read
open("notes.txt", "w")
