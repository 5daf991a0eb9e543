#!/bin/sh
set -eu
apt-get update
apt-get install --yes make default-jdk-headless nodejs
make -C /autograder/source/maze-referee install
