function cost(ground) return ground.cost end
