"""The expert: a bot that remembers, estimates hands and weighs each choice by its chance of winning the game."""
