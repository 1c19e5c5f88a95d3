debian qemu-user-static
