packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false # its binary comes in a package of its own
  node: true # every task runs on this Node, whichever one started it
  node-llama-cpp: false # its prebuilt binaries need no install script

# The built package looks for its optional peers at the root.
publicHoistPattern:
  - node-llama-cpp
  - "@langchain/anthropic"

# 600 MB that few clones can use. Vulkan and Metal are still installed.
overrides:
  "@node-llama-cpp/*-cuda:optional": "-"
  "@node-llama-cpp/*-cuda-ext:optional": "-"

verifyDepsBeforeRun: false

permissions:
  tsdown:
    skills: false
