"""Every low-poly model, made by code. In metres; each stands on the origin and faces +z."""
