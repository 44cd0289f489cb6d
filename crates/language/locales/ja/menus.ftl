### Menus, forms and keys

