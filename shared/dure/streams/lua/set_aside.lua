--#include base
--#include dead
dead_letter(take(), take(), take())
return 1
