from lextui.cli import main

main()
