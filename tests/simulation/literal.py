"""The paper's equations, one by one, in plain Python. Only the random draws are shared with the engine."""

import networkx as nx


def peak_activation(graph, seed, retention, decay=0, suppress=0):
    energy = {node: float(node == seed) for node in graph}
    peak = dict.fromkeys(graph, 0.0)
    for _ in range(50):
        following = dict.fromkeys(graph, 0.0)
        for u in graph:
            strength = sum(edge.get("weight", 1) for edge in graph[u].values())
            following[u] += energy[u] * (retention if graph[u] else 1)
            for v, edge in graph[u].items():
                following[v] += (
                    energy[u] * (1 - retention) * edge.get("weight", 1) / strength
                )  # Eq. 3
        energy = {
            node: value * (1 - decay) if value >= suppress else 0
            for node, value in following.items()
        }
        peak = {node: max(peak[node], energy[node]) for node in graph}  # Eq. 4
    return peak


def closeness(graph, seed):
    distance = nx.single_source_shortest_path_length(graph, seed)
    return {node: 1 / distance[node] if distance.get(node) else 0 for node in graph}  # Eq. 5


def algorithm_1(graph, category, start, structural, mu, draws):
    """Yields each word after the first, with its α, δ and γ."""
    order, categories = [start], sorted(set(category.values()))
    while len(order) < len(graph):
        waiting = sorted(set(graph) - set(order))
        raw = structural(order[-1])
        low, high = min(raw[v] for v in waiting), max(raw[v] for v in waiting)
        alpha = {
            v: (raw[v] - low) / (high - low) if high - low > 1e-9 * high else 0 for v in waiting
        }
        *lots, last_lot = draws(len(order))
        frequency = {c: sum(category[v] == c for v in order) for c in categories}
        ranked = sorted(categories, key=lambda c: (frequency[c], lots[categories.index(c)]))
        delta = {v: 1 - ranked.index(category[v]) / (len(categories) - 1) for v in waiting}  # Eq. 6
        gamma = {v: (1 - mu) * alpha[v] + mu * delta[v] for v in waiting}  # Eq. 1
        tied = [v for v in waiting if gamma[v] >= max(gamma.values()) - 1e-9]
        order.append(word := tied[int(last_lot * len(tied))])  # Eq. 2
        yield word, (alpha[word], delta[word], gamma[word])
