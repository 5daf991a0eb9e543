#!/bin/sh
set -eu
apt-get update
apt-get install --yes make default-jdk-headless nodejs

cd /autograder/source/maze-referee
rm -rf build # One that was made on another machine names that machine's paths.
make install

# Everyone who is graded by this image gets the same mazes, and nobody knows which.
od -An -N6 -tu8 /dev/urandom | tr -d ' ' > /autograder/seed
