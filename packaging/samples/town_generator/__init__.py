"""The sample town's generator. It works in metres, with a point as a complex number: east + north * 1j."""
