module example.com/lockkey

go 1.26
