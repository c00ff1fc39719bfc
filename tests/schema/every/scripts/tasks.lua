function story() end
