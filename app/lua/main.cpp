// The process in which a Lua script runs. The editor and the command line start it.

#include "app/script/guest.h"

int main()
{
    vivariumServeLua();
}
