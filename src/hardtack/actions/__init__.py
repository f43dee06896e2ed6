"""What a GM can do. Each change is one transaction."""
