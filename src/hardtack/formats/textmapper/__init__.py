"""Text Mapper's maps, in and out."""
