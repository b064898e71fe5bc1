"""All that lies between the explorer and its terminal, and every use of Textual's private parts.

| File | Job |
|---|---|
| `app` | the explorer's base class |
| `crash` | a crash report that holds no child's data |
| `line` | the terminal itself: writing, restoring, and ending when it goes or a signal comes |
| `driver` | Textual's driver, on that line |
| `sequences`, `keyboard` | bytes to whole sequences, and those to events |
| `palette` | the command palette, safe from bursts of input |
| `pacing`, `terse`, `ascii_filter` | fewer frames; fewer bytes; plainer symbols |

tests/tui/test_private_parts.py lists the private parts, and fails if one goes missing.
"""
