"""What takes several dialogs and belongs to no one screen: opening, saving and exporting."""
