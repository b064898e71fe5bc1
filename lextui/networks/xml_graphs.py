"""GraphML and GEXF. networkx reads the nodes. The edges are streamed: its tree of 400,000 takes 1.5 GB."""

import io
import sys
from typing import Any
from xml.etree.ElementTree import iterparse, tostring

import networkx as nx

from lextui.networks.graphs import Edge


def read_xml_graph(data: bytes, is_gexf: bool) -> tuple["nx.Graph[Any]", list[Edge]]:
    edges: list[Edge] = []
    titles: dict[str | None, str] = {}
    parents, about_edges = [], False
    for event, element in iterparse(io.BytesIO(data), ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if event == "start":
            parents.append(element)
            about_edges = element.get("class") == "edge" if tag == "attributes" else about_edges
            continue
        root = parents.pop()
        if tag == "key" or (tag == "attribute" and about_edges):
            titles[element.get("id")] = element.get("attr.name", element.get("title", "")).lower()
        elif tag == "edge":
            values = {
                titles.get(one.get("key", one.get("for"))): one.get("value", one.text)
                for one in element.iter()
            }
            source, target = (
                sys.intern(element.attrib["source"]),
                sys.intern(element.attrib["target"]),
            )
            edges.append(
                (
                    source,
                    target,
                    element.get("weight", values.get("weight")),
                    sys.intern(values.get("layer") or ""),
                )
            )
            element.clear()
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag.rpartition("}")[2] != "edge"]
    graph: nx.Graph[Any] = (nx.read_gexf if is_gexf else nx.read_graphml)(
        io.BytesIO(tostring(root))
    )
    graph.add_nodes_from({end for edge in edges for end in edge[:2]}.difference(graph))
    return graph, edges
