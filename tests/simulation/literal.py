"""The paper's equations, one by one, in plain Python. Only the draws come from the engine."""

import networkx as nx

TICKS = 50
TIE = 1e-9


def tick(graph, energy, retention):
    """Eq. 3."""
    following = dict.fromkeys(graph, 0.0)
    for u in graph:
        weights = {v: edge.get("weight", 1) for v, edge in graph[u].items()}
        following[u] += energy[u] * (retention if weights else 1)
        for v, weight in weights.items():
            following[v] += energy[u] * (1 - retention) * weight / sum(weights.values())
    return following


def peak_activation(graph, seed, retention, decay=0, suppress=0):
    """Eq. 4."""
    energy = {node: float(node == seed) for node in graph}
    peak = dict.fromkeys(graph, 0.0)
    for _ in range(TICKS):
        energy = tick(graph, energy, retention)
        for node, value in energy.items():
            energy[node] = value * (1 - decay) if value >= suppress else 0
            peak[node] = max(peak[node], energy[node])
    return peak


def closeness(graph, seed):
    """Eq. 5."""
    distance = nx.single_source_shortest_path_length(graph, seed)
    return {node: 1 / distance[node] if distance.get(node) else 0 for node in graph}


def scaled(raw, waiting):
    """α: min-max over the waiting words."""
    low = min(raw[v] for v in waiting)
    high = max(raw[v] for v in waiting)
    if high - low <= TIE * high:
        return dict.fromkeys(waiting, 0)
    return {v: (raw[v] - low) / (high - low) for v in waiting}


def exploration(category, order, lots):
    """Eq. 6: δ for each word."""
    categories = sorted(set(category.values()))
    frequency = {c: sum(category[v] == c for v in order) for c in categories}
    ranked = sorted(categories, key=lambda c: (frequency[c], lots[categories.index(c)]))
    return {v: 1 - ranked.index(category[v]) / (len(categories) - 1) for v in category}


def algorithm_1(graph, category, start, structural, mu, draws):
    """Yields each word after the first, with its α, δ and γ."""
    order = [start]
    while len(order) < len(graph):
        waiting = sorted(set(graph) - set(order))
        *lots, last_lot = draws(len(order))
        alpha = scaled(structural(order[-1]), waiting)
        delta = exploration(category, order, lots)
        gamma = {v: (1 - mu) * alpha[v] + mu * delta[v] for v in waiting}  # Eq. 1
        tied = [v for v in waiting if gamma[v] >= max(gamma.values()) - TIE]
        word = tied[int(last_lot * len(tied))]  # Eq. 2
        order.append(word)
        yield word, (alpha[word], delta[word], gamma[word])
