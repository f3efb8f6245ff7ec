"""The figures behind /tip, from the chain and from experiments in the engine. It writes bot/wording/tip_figures.json.

A figure is a seat's share of GAMES games on fixed seeds, so it is within about half a point. Unless an experiment says
otherwise there are four tuned players, and an even share is 25%.
"""
