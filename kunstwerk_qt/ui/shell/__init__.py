"""The application, its window and menus, and the controller that gets people to a table."""
